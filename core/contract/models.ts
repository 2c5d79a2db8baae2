export const DEFAULT_MODEL = { name: 'sentence-transformers/distiluse-base-multilingual-cased-v2' };

export interface ModelInfo {
  name: string;
  kind: 'encoder' | 'language';
  architecture: string;
  licence: string;
  bytes: number;
  hash: string;
}
export const modelsCommands = {};
