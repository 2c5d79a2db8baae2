export const surprisalCommands = {};
