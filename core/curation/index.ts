export { GLOSS_LANGUAGES, type GlossLanguage } from './gloss.ts';
