"""A whole site as one file, which either database can write and either can read.

Django's `dumpdata` will not do: it cuts microseconds, forgets which ids were used, and fits one schema only.
"""
