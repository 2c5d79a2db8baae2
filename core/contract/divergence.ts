export const divergenceCommands = {};
