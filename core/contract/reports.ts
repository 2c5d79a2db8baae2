export const reportsCommands = {};
