export const suggestCommands = {};
