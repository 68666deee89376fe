"""Run nbgrader commands from stdin, each in a fork, since importing nbgrader takes longer than most do."""

import json
import os
import sys

from nbgrader.apps.nbgraderapp import main

if __name__ == "__main__":
    for line in sys.stdin:
        folder, *sys.argv[1:] = json.loads(line)
        if child := os.fork():
            print(os.waitpid(child, 0)[1], flush=True)
        else:
            os.chdir(folder)
            os.dup2(2, 1)  # stdout is kept for exit statuses
            sys.exit(main())
