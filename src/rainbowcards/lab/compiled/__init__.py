"""All of the lab that Numba compiles. It has a folder of its own because the compile cache is keyed on folders."""
