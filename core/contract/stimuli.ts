export const stimuliCommands = {};
