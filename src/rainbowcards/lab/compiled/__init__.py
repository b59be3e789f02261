"""All of the lab that Numba compiles."""
