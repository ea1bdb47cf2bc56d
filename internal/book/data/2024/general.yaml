# The general rules of 2024, where they differ from 2014's.
general: {}
