"""The rules pages, with their figures and worked examples."""
