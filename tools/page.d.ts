// What assets.py puts ahead of the scripts.
declare const PALETTE: { colours: string[]; markers: string[] };
