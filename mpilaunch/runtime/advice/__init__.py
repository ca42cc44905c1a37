"""What to do about errors whose own words mislead, or stop short of the fix."""
