import { baseTag } from './normalise.ts';

/** Abbreviations and how they are read out. One written with a full stop counts only where it has one. */
const LISTS: Record<string, string> = {
  en: 'mr=mister, mrs=missus, ms.=miz, dr=doctor, prof.=professor, st.=saint, vs=versus, rev.=reverend, gov.=governor, sen.=senator, rep.=representative, gen.=general, lt.=lieutenant, sgt.=sergeant, jr=junior, inc.=incorporated, ltd=limited, approx.=approximately, cf.=compare, fig.=figure, vol.=volume, pp.=pages, ph.d.=P H D, jan.=january, feb.=february, aug.=august, sept.=september, oct.=october, nov.=november, dec.=december, km=kilometres, cm=centimetres, mm=millimetres, kg=kilograms, mph=miles per hour, bn=billion',
  fr: 'm.=monsieur, mm.=messieurs, mme=madame, mlle=mademoiselle, dr=docteur, st=saint, cf.=confer, p.=page, av.=avant, env.=environ, n°=numéro, kg=kilos',
  es: 'sr.=señor, sra.=señora, srta.=señorita, dr.=doctor, dra.=doctora, ing.=ingeniero, lic.=licenciado, prof.=profesor, ud.=usted, uds.=ustedes, ee.uu.=estados unidos, ee.=estados, uu.=unidos, pág.=página, núm.=número, art.=artículo, km=kilómetros, kg=kilos',
  it: 'sig.=signor, sig.ra=signora, dott.=dottor, ing.=ingegner, prof.=professor, on.=onorevole, avv.=avvocato, ecc.=eccetera, pag.=pagina, art.=articolo, km=chilometri, kg=chili',
  pt: 'sr.=senhor, sra.=senhora, dr.=doutor, dra.=doutora, eng.=engenheiro, prof.=professor, pág.=página, art.=artigo, n.º=número, km=quilómetros, kg=quilos',
  ro: 'dl=domnul, dna=doamna, dr.=doctor, ing.=inginer, prof.=profesor, nr.=numărul, art.=articolul, str.=strada, dvs=dumneavoastră, km=kilometri, kg=kilograme',
  pl: 'np.=na przykład, tzw.=tak zwany, tzn.=to znaczy, tj.=to jest, itd.=i tak dalej, itp.=i tym podobne, m.in.=między innymi, r.=roku, ok.=około, ul.=ulica, godz.=godzina, dr=doktor, pt.=pod tytułem, inż.=inżynier, mgr=magister, hab.=habilitowany, ks.=ksiądz, prof.=profesor, nr=numer, św.=święty, ds.=do spraw, proc.=procent, tys.=tysięcy, mln=milionów, mld=miliardów, zł=złotych, km=kilometrów, kg=kilogramów',
  cs: 'např.=například, tzv.=takzvaný, tzn.=to znamená, tj.=to jest, atd.=a tak dále, apod.=a podobně, mj.=mimo jiné, č.=číslo, str.=strana, sv.=svatý, dr.=doktor, prof.=profesor, mil.=milionů, p.=pan, pí.=paní, ing.=inženýr, mgr.=magistr, bc.=bakalář, doc.=docent, mudr.=doktor, judr.=doktor, phdr.=doktor, rndr.=doktor, mvdr.=doktor, resp.=respektive, odst.=odstavec, čl.=článek, ul.=ulice, kč=korun, km=kilometrů, kg=kilogramů',
  sk: 'napr.=napríklad, tzv.=takzvaný, tzn.=to znamená, atď.=a tak ďalej, č.=číslo, str.=strana, sv.=svätý, dr.=doktor, prof.=profesor, p.=pán, ing.=inžinier, mgr.=magister, bc.=bakalár, doc.=docent, mudr.=doktor, judr.=doktor, phdr.=doktor, rndr.=doktor, resp.=respektíve, ods.=odsek, čl.=článok, mil.=miliónov',
  sl: 'npr.=na primer, itd.=in tako dalje, oz.=oziroma, tj.=to je, št.=številka, str.=stran, sv.=sveti, dr.=doktor, prof.=profesor, mag.=magister, inž.=inženir, g.=gospod',
  hr: 'npr.=na primjer, itd.=i tako dalje, tzv.=takozvani, tj.=to jest, br.=broj, str.=stranica, sv.=sveti, dr.=doktor, prof.=profesor, mr.=magistar, ing.=inženjer, dipl.=diplomirani, g.=gospodin, gđa=gospođa',
  bg: 'напр.=например, т.нар.=така наречения, проф.=професор, доц.=доцент, инж.=инженер, св.=свети, ул.=улица, гр.=град, стр.=страница, млн.=милиона, млрд.=милиарда',
  ru: 'напр.=например, проф.=профессор, св.=святой, ул.=улица, стр.=страница, тыс.=тысяч, млн=миллионов, млрд=миллиардов',
  de: 'z.b.=zum Beispiel, d.h.=das heißt, u.a.=unter anderem, usw.=und so weiter, bzw.=beziehungsweise, ca.=zirka, dr.=Doktor, prof.=Professor, ing.=Ingenieur, dipl.=Diplom, hr.=Herr, fr.=Frau, st.=Sankt, nr.=Nummer, abs.=Absatz, vgl.=vergleiche, evtl.=eventuell, ggf.=gegebenenfalls, inkl.=inklusive, mio.=Millionen, mrd.=Milliarden, km=Kilometer',
  nl: 'bijv.=bijvoorbeeld, o.a.=onder andere, d.w.z.=dat wil zeggen, enz.=enzovoort, dr.=doctor, drs.=doctorandus, prof.=professor, ir.=ingenieur, ing.=ingenieur, mr.=meester, dhr.=de heer, mevr.=mevrouw, st.=sint, nr.=nummer',
  da: 'f.eks.=for eksempel, bl.a.=blandt andet, dvs.=det vil sige, osv.=og så videre, ca.=cirka, dr.=doktor, prof.=professor, d.=den, hr.=herre, nr.=nummer, kl.=klokken, mio.=millioner, mia.=milliarder',
  sv: 't.ex.=till exempel, bl.a.=bland annat, dvs.=det vill säga, osv.=och så vidare, s.k.=så kallade, dr=doktor, prof.=professor, nr=nummer, kl.=klockan',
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
