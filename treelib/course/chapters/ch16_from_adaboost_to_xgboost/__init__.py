"""From AdaBoost to XGBoost."""
