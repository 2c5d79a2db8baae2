// Listing, naming and removing runs is quick, so this feature has no jobs.
export {};
