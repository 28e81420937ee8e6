"""Who stands where in each pool."""
