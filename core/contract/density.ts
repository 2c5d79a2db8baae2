export const densityCommands = {};
