/** How a report looks in a browser, in the window's preview and in print. */
export const REPORT_STYLE = `
.report { font: 10.5pt/1.42 'Charis SIL', serif; color: #111; overflow-wrap: break-word; print-color-adjust: exact; }
.report :is(p, td, li) { white-space: pre-wrap; }
.report header { text-align: center; margin-bottom: 1.8em; }
.report h1 { font-size: 1.9em; line-height: 1.2; margin: 0 0 0.4em; }
.report :is(h2, h3, h4) { break-inside: avoid; break-after: avoid; line-height: 1.3; }
.report h2 { font-size: 1.35em; margin: 1.5em 0 0.5em; }
.report h3 { font-size: 1.12em; margin: 1.2em 0 0.4em; }
.report .entry > :first-child { font-size: 1.05em; font-weight: 400; margin: 1em 0 0.15em; }
.report i { font-weight: 400; }
.report p { margin: 0 0 0.55em; orphans: 2; widows: 2; }
.report .entry { break-inside: avoid; }
.report .entry > p { margin-bottom: 0.2em; }
.report .note { font-size: 0.88em; color: #444; }
.report .warning { border: 1pt solid #111; padding: 0.4em 0.7em; }
.report .reference { padding-left: 2em; text-indent: -2em; margin-bottom: 0.25em; }
.report .label { font-variant: small-caps; }
.report :is(.machine, svg) { font-family: Helvetica, Arial, 'Liberation Sans', sans-serif; }
.report .machine { font-size: 0.88em; }
.report .example { margin: 0.3em 0; padding-left: 3.6em; break-inside: avoid; }
.report .example > span { float: left; margin-left: -3.6em; }
.report .example p { margin: 0; }
.report li { margin-bottom: 0.4em; }
.report table { border-collapse: collapse; margin: 0.9em auto; font-size: 0.9em; border-block: 1pt solid #111; }
.report table.wide { width: 100%; table-layout: fixed; }
.report table.small { margin: 0.3em 0 0.5em; border-block: 0.5pt solid #111; }
.report table:not(.wide, .small) { min-width: 70%; break-inside: avoid; }
.report table.long:not(.wide) { break-inside: auto; }
.report thead { break-after: avoid; }
.report :is(caption, figcaption) { text-align: left; padding: 0.4em 0; break-after: avoid; }
.report figcaption { font-size: 0.9em; break-after: auto; }
.report :is(th, td) { text-align: left; vertical-align: top; padding: 0.18em 0.5em; }
.report th { vertical-align: bottom; border-bottom: 0.5pt solid #111; }
.report tr { break-inside: avoid; }
.report .group { break-inside: avoid; }
.report .group + .group { border-top: 0.5pt solid #bbb; }
.report .right { text-align: right; }
.report .center { text-align: center; }
.report figure { margin: 1em 0; break-inside: avoid; }
.report svg { display: block; max-width: 100%; margin: auto; }
.report nav a { display: flex; color: inherit; text-decoration: none; }
.report nav .level-2 { padding-left: 1.5em; }
.report nav [data-page]::after { content: attr(data-page); order: 2; }
.report nav [data-page]::before { content: ''; order: 1; flex: 1; margin: 0 0.4em 0.4em; border-bottom: 1px dotted #777; }
.report .new-page { break-before: page; }
.report [hidden] { display: none; }
`;

/** The rest of the style of a file of its own. */
export const pageStyle = (paper: string): string => `
@page { size: ${paper}; margin: 22mm 24mm 24mm; @bottom-center { content: counter(page); font: 9.5pt 'Charis SIL'; } }
body { margin: 0; background: #fff; }
search { display: none; }
@media screen {
  .report { font-size: 12pt; max-width: 46em; margin: auto; padding: 1em 1.5em 4em; }
  .report nav a:hover { text-decoration: underline; }
  .report .entry { content-visibility: auto; contain-intrinsic-size: auto 8em; }
  .report :is(h2, h3) { scroll-margin-top: 3em; }
  search { display: block; position: sticky; top: 0; z-index: 1; padding: 0.5em 1em; background: #fff; text-align: right; font: 10pt sans-serif; }
  search input { font: inherit; padding: 0.3em 0.5em; width: 18em; }
}`;
