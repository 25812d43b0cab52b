// The oldest browsers that the game runs in. Pyodide sets the first two; 115 is the Firefox that
// Windows 7 and old Macs still get. The README states them too.
export const OLDEST = { safari: "16.4", chrome: "112", firefox: "115" };
