import { baseTag } from '../text/normalise.ts';

/** Abbreviations and how they are read out. One written with a full stop counts only where it has one. */
const LISTS: Record<string, string> = {
  en: 'mr=mister, mrs=missus, ms.=miz, dr=doctor, prof.=professor, st.=saint, vs=versus, gov.=governor, sen.=senator, rep.=representative, gen.=general, lt.=lieutenant, sgt.=sergeant, jr=junior, inc.=incorporated, ltd=limited, approx.=approximately, cf.=compare, fig.=figure, vol.=volume, pp.=pages, ph.d.=P H D, jan.=january, feb.=february, aug.=august, sept.=september, oct.=october, nov.=november, dec.=december, km=kilometres, cm=centimetres, mm=millimetres, kg=kilograms, mph=miles per hour, bn=billion',
  fr: 'm.=monsieur, mm.=messieurs, mme=madame, mlle=mademoiselle, dr=docteur, st=saint, cf.=confer, p.=page, av.=avant, env.=environ, n°=numéro, kg=kilos',
  es: 'sr.=señor, sra.=señora, srta.=señorita, dr.=doctor, dra.=doctora, ud.=usted, uds.=ustedes, ee.uu.=estados unidos, ee.=estados, uu.=unidos, pág.=página, núm.=número, art.=artículo, km=kilómetros, kg=kilos',
  it: 'sig.=signor, sig.ra=signora, dott.=dottor, prof.=professor, on.=onorevole, avv.=avvocato, ecc.=eccetera, pag.=pagina, art.=articolo, km=chilometri, kg=chili',
  pt: 'sr.=senhor, sra.=senhora, dr.=doutor, dra.=doutora, prof.=professor, pág.=página, art.=artigo, n.º=número, km=quilómetros, kg=quilos',
  ro: 'dl=domnul, dna=doamna, dr.=doctor, prof.=profesor, nr.=numărul, art.=articolul, str.=strada, dvs=dumneavoastră, km=kilometri, kg=kilograme',
  pl: 'np.=na przykład, tzw.=tak zwany, tzn.=to znaczy, tj.=to jest, itd.=i tak dalej, itp.=i tym podobne, m.in.=między innymi, r.=roku, ok.=około, ul.=ulica, godz.=godzina, dr=doktor, prof.=profesor, nr=numer, św.=święty, ds.=do spraw, proc.=procent, tys.=tysięcy, mln=milionów, mld=miliardów, zł=złotych, km=kilometrów, kg=kilogramów',
  cs: 'např.=například, tzv.=takzvaný, tzn.=to znamená, tj.=to jest, atd.=a tak dále, apod.=a podobně, mj.=mimo jiné, č.=číslo, str.=strana, sv.=svatý, dr.=doktor, prof.=profesor, mil.=milionů, kč=korun, km=kilometrů, kg=kilogramů',
  de: 'z.b.=zum Beispiel, d.h.=das heißt, usw.=und so weiter, bzw.=beziehungsweise, ca.=zirka, dr.=Doktor, prof.=Professor, nr.=Nummer, km=Kilometer',
};

const TABLES = new Map(
  Object.entries(LISTS).map(([tag, list]) => [
    tag,
    new Map(list.split(', ').map((entry) => entry.split('=') as [string, string])),
  ]),
);

/** How a word is read out, if it is an abbreviation. `word` includes the full stop that follows it, if any. */
export function spokenForm(word: string, tag: string): string | undefined {
  const [table, key] = [TABLES.get(baseTag(tag)), word.toLowerCase()];
  // "R." is an initial in Polish and "r." a year; French "M." is a title and "m." a metre.
  if (key.length === 2 && (word === key) === (key === 'm.')) return undefined;
  return table?.get(key) ?? (key.endsWith('.') ? table?.get(key.slice(0, -1)) : undefined);
}
