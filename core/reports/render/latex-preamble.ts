import { COLOURS } from './drawing.ts';

/** The folder beside a LaTeX file that holds its font. */
export const FONT_FOLDER = 'kinword-fonts';

const CJK = ['Noto Serif CJK SC', 'Noto Sans CJK SC', 'SimSun', 'Songti SC'];
const GENERAL = ['DejaVu Serif', 'DejaVu Sans', 'FreeSerif', 'Times New Roman', 'Arial Unicode MS'];

/** For each script, the name of its OpenType features where that differs, and fonts to try before the usual ones. */
const SCRIPTS: Record<string, { features?: string; fonts: string[] }> = {
  Arabic: { fonts: ['Noto Naskh Arabic', 'Amiri', 'Geeza Pro'] },
  Greek: { fonts: ['Gentium Plus', 'Noto Serif'] },
  Nko: { features: "N'ko", fonts: ['Noto Sans NKo'] },
  Han: { features: 'CJK', fonts: CJK },
  Hiragana: { features: 'Kana', fonts: CJK },
  Katakana: { features: 'Kana', fonts: CJK },
  Hangul: { fonts: [...CJK, 'Malgun Gothic'] },
};

/** Defines a script's font as the first installed one that has its letter. */
function scriptFont(script: string, letter: string): string {
  const { features = script, fonts } = SCRIPTS[script] ?? { fonts: ['Nirmala UI'] };
  const names = [...fonts, `Noto Serif ${script}`, `Noto Sans ${script}`, ...GENERAL];
  return `\\choosefont{${script}}{Script=${features}}{${letter.codePointAt(0)}}{${names.join(',')}}`;
}

/** `scripts` holds one letter of each script that Charis SIL lacks. */
export const preamble = (paper: string, scripts: ReadonlyMap<string, string>): string =>
  String.raw`% Compile twice with XeLaTeX or LuaLaTeX. Keep the folder ${FONT_FOLDER} beside this file, or install Charis SIL.
\documentclass[10pt,${paper}paper]{article}
\usepackage[margin=25mm]{geometry}
\usepackage{iftex,fontspec,array,booktabs,longtable,needspace}
\usepackage[table]{xcolor}
\usepackage[font=small,labelfont=bf,labelsep=period,singlelinecheck=false,skip=4pt]{caption}
\usepackage{tikz}
% Under XeTeX, hyperref asks for a font that it does not need and that small installations lack.
\suppressfontnotfounderror=1
\usepackage[hidelinks]{hyperref}

% Without TeX's ligatures, -- and quotation marks come out as typed.
\defaultfontfeatures[\rmfamily,\sffamily]{}
\ifLuaTeX\defaultfontfeatures{Renderer=HarfBuzz}\fi
\IfFileExists{${FONT_FOLDER}/CharisSIL-regular.ttf}
  {\setmainfont{CharisSIL}[Path=${FONT_FOLDER}/,Extension=.ttf,UprightFont=*-regular,ItalicFont=*-italic,BoldFont=*-bold,BoldItalicFont=*-italic]}
  {\setmainfont{Charis SIL}}
\setsansfont{lmsans10-regular.otf}[BoldFont=lmsans10-bold.otf,Scale=MatchLowercase]

\makeatletter
\newcommand{\choosefont}[4]{\@for\candidate:=#4\do{\ifcsname kw@#1\endcsname\else\expandafter\IfFontExistsTF\expandafter{\candidate}{%
  \begingroup\expandafter\fontspec\expandafter{\candidate}[#2]%
  \iffontchar\font#3\relax\expandafter\xdef\csname kw@#1\endcsname{\noexpand\fontfamily{\f@family}\noexpand\selectfont}\fi
  \endgroup}{}\fi}}
\newcommand{\usescript}[1]{\ifcsname kw@#1\endcsname\csname kw@#1\endcsname\fi}
\makeatother
\DeclareRobustCommand{\inscript}[2]{{\usescript{#1}#2}}
\DeclareRobustCommand{\glyph}[1]{{\iffontchar\font${'`'}#1 \else\rmfamily\fi\iffontchar\font${'`'}#1 \else\usescript{Symbols}\fi#1}}
\DeclareRobustCommand{\phonetic}[1]{{\rmfamily\usescript{Phonetic}#1}}
\ifLuaTeX
  \DeclareRobustCommand{\rtl}[1]{\leavevmode{\textdir TRT #1}}
  \DeclareRobustCommand{\ltr}[1]{\leavevmode{\textdir TLT #1}}
\else
  \TeXXeTstate=1
  \DeclareRobustCommand{\rtl}[1]{\leavevmode\beginR#1\endR}
  \DeclareRobustCommand{\ltr}[1]{\leavevmode\beginL#1\endL}
\fi
\pdfstringdefDisableCommands{\def\inscript#1#2{#2}\def\glyph#1{#1}\def\phonetic#1{#1}\def\rtl#1{#1}\def\ltr#1{#1}\def\allowbreak{}\def\newline{ }}
\AtBeginDocument{%
  \choosefont{Phonetic}{Scale=MatchLowercase}{865}{Noto Sans,DejaVu Sans,Segoe UI,Arial}%
  \choosefont{Symbols}{}{9733}{DejaVu Sans,Segoe UI Symbol,Apple Symbols,FreeSerif}%
${[...scripts].map(([script, letter]) => `  ${scriptFont(script, letter)}%\n`).join('')}}

\newcommand{\form}[1]{\textit{#1}}
\newcommand{\ipa}[1]{\textup{#1}}
\newcommand{\machine}[1]{\textsf{#1}}
\newcommand{\entry}[1]{\par\addvspace{\medskipamount}{\fontsize{11}{14}\selectfont#1\par}\nopagebreak}
\newcounter{example}
\newenvironment{example}{\refstepcounter{example}\begin{list}{(\theexample)}{\leftmargin3.6em\labelwidth3.2em\labelsep0.4em\topsep0pt\parsep0pt\renewcommand{\makelabel}[1]{##1\hfil}}\item}{\end{list}}
\newcolumntype{L}[1]{>{\raggedright\arraybackslash}p{\dimexpr#1\linewidth-2\tabcolsep}}
\newcolumntype{C}[1]{>{\centering\arraybackslash}p{\dimexpr#1\linewidth-2\tabcolsep}}
\newcolumntype{R}[1]{>{\raggedleft\arraybackslash}p{\dimexpr#1\linewidth-2\tabcolsep}}
${Object.entries(COLOURS)
  .map(([name, hex]) => `\\definecolor{${name}}{HTML}{${hex}}`)
  .join('\n')}
\setcounter{secnumdepth}{0}
\setlength{\parindent}{0pt}
\setlength{\parskip}{0.3\baselineskip}
\setlength{\tabcolsep}{4pt}
\setlength{\emergencystretch}{3em}
\setlength{\LTcapwidth}{\textwidth}
\linespread{1.1}
\frenchspacing
`;
