/** The works that several analyses and sections of reports cite. */
export const REFERENCES = {
  dli: [
    'Dinu et al. 2026',
    'Dinu, Liviu P., Ana Sabina Uban, Bogdan Iordache, Anca Dinu & Simona Georgescu. 2026. Measuring cross-language intelligibility between Romance languages with computational tools. arXiv:2602.07447.',
  ],
  espeak: [
    'eSpeak NG contributors n.d.',
    'eSpeak NG contributors. n.d. eSpeak NG text-to-speech. Computer program. https://github.com/espeak-ng/espeak-ng.',
  ],
  encoder: [
    'Reimers & Gurevych 2020',
    'Reimers, Nils & Iryna Gurevych. 2020. Making monolingual sentence embeddings multilingual using knowledge distillation. Proceedings of EMNLP 2020. 4512–4525.',
  ],
  affinity: [
    'Frey & Dueck 2007',
    'Frey, Brendan J. & Delbert Dueck. 2007. Clustering by passing messages between data points. Science 315. 972–976.',
  ],
  gooskens: [
    'Gooskens et al. 2018',
    'Gooskens, Charlotte, Vincent J. van Heuven, Jelena Golubović, Anja Schüppert, Femke Swarte & Stefanie Voigt. 2018. Mutual intelligibility between closely related languages in Europe. International Journal of Multilingualism 15(2). 169–193.',
  ],
  clts: [
    'Anderson et al. 2018',
    'Anderson, Cormac, Tiago Tresoldi, Thiago Chacon, Anne-Maria Fehn, Mary Walworth, Robert Forkel & Johann-Mattis List. 2018. A cross-linguistic database of phonetic transcription systems. Yearbook of the Poznań Linguistic Meeting 4(1). 21–53.',
  ],
  sca: [
    'List 2012',
    'List, Johann-Mattis. 2012. SCA: Phonetic alignment based on sound classes. In Daniel Lassiter & Marija Slavkovik (eds.), New directions in logic, language and computation, 32–51. Berlin: Springer.',
  ],
  bdpa: [
    'List & Prokić 2014',
    'List, Johann-Mattis & Jelena Prokić. 2014. A benchmark database of phonetic alignments in historical linguistics and dialectology. Proceedings of LREC 2014. 288–294.',
  ],
  kappa: [
    'Cohen 1960',
    'Cohen, Jacob. 1960. A coefficient of agreement for nominal scales. Educational and Psychological Measurement 20(1). 37–46.',
  ],
  alpha: [
    'Krippendorff 2004',
    'Krippendorff, Klaus. 2004. Content analysis: An introduction to its methodology. 2nd edn. Thousand Oaks, CA: Sage.',
  ],
  forest: ['Breiman 2001', 'Breiman, Leo. 2001. Random forests. Machine Learning 45(1). 5–32.'],
  shannon: [
    'Shannon 1951',
    'Shannon, Claude E. 1951. Prediction and entropy of printed English. Bell System Technical Journal 30(1). 50–64.',
  ],
  coupe: [
    'Coupé et al. 2019',
    'Coupé, Christophe, Yoon Mi Oh, Dan Dediu & François Pellegrino. 2019. Different languages, similar encoding efficiency: Comparable information rates across the human communicative niche. Science Advances 5(9). eaaw2594.',
  ],
} as const;
