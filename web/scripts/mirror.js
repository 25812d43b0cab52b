// The copy of the saves in IndexedDB, for Python.
export * from "idb-keyval";
