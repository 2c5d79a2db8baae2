export const studyCommands = {};
