import { baseTag } from '../../text/normalise.ts';

/** Endings that dictionary forms seldom have. They only decide which forms of a stem stand for it. */
const INFLECTED: Record<string, RegExp> = {
  es: /..([aeo]s|[ae]n|ron|[áéíó]|[áé]is|[ae]rán|[aei]ría|aba|[aie]ndo|iera|iese|[ai]ste|(ar|er|ir|ndo)(se|l[aeo]|me|te))$/,
  pt: /..([aeo]s|ns|[aeo]is|[ae]m|[oi]u|ei|rão|r[áê]|ava|[aei]ndo|[aei]sse|[ai]ste|[aei]ria)$/,
  it: /..(i|ò|r[àè]|[aei]v[ao]|[aei]vano|rono|nno|iamo|[ae]ndo|[aeio]ss(e|ero)|ebbe(ro)?|[aei]te|[aei]r(l[aeo]|ne)?)$/,
  fr: /..([^aiou]s|aux|ez|ai[st]?|[aè]?rent|aient|ont|ée|a|[âîû]t)$/,
  ro: /..(ul|ului|lor|ei|ii|[eiă]le|uri|[^aeiou]ți|[aăe]m|[ae]u|[aâîi]nd|ează|ește|esc|eze|ească|ia|tea|rea|se|ră)$/,
  cs: /..(ho|mu|ch|m|mi|ou|ů|y|u|ě|l[aoiy]|ovi|te|me|[eií]š|jí)$/,
  sk: /..(ho|mu|ch|m|mi|ou|ov|y|u|l[aoi]|ovi|te|me|[eií]š|jú)$/,
  pl: /..(go|mu|ch|m|mi|ów|ą|ę|u|ł[aoy]?|li|owi|cie|my|sz|ej)$/,
  hr: /..(og|om|ih|im|ma|u|oj|l[aeio]|[aie]o|te|mo|š)$/,
  sl: /..(ga|mu|ih|m|mi|ov|u|l[aeio]|te|mo|jo|š)$/,
  bg: /..(ът|ят|та|то|те|ия|ове|ха|ше|х|т|ме|л[аио]|йки)$/,
  ru: /..(го|му|[аяыи]х|м|ми|ов|ев|у|ю|ы|л[аои]|ет|ит|[уюя]т|те|шь)$/,
  en: /..([^su]s|ed|ing)$/,
};

export const looksInflected = (key: string, tag: string): boolean => INFLECTED[baseTag(tag)]?.test(key) ?? false;
