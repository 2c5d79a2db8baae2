import { expect } from '../support/fixtures.js';
import { tempFile } from '../support/kinword.js';
import { startBrowser } from '../support/respondent.js';
import { tone } from '../support/study.js';
import { follow } from './reader.js';

const STIMULI = `Sentence	Translation	Literal translation
Na łące pasą się krowy.	krávy	Na louce pasou se krávy.
Babcia poszła rano do sklepu.	obchodu	Babička šla ráno do obchodu.
Moja siostra długo pracowała.	pracovala	Moje sestra dlouho pracovala.
Brat kupił nowy rower.	kolo	Bratr koupil nové kolo.
`;

follow('prepare-stimuli', { from: 'empty' }, async (reader) => {
  await reader.choose(tempFile('sentences.tsv', STIMULI));
  await reader.press('Comprehension', 'Import stimuli…');
  await reader.fill('Language of the stimuli', 'Polish');
  await reader.fill('Language of the readers', 'Czech');
  await reader.keys('Tab');
  await reader.press('Import');
  await reader.row('sklepu');
  await reader.picture();
  await reader.fill('Filter', 'guessed = 1');
  await reader.row('sklepu');
  await reader.select('Mark of sklepu', 'false friend');
  await reader.press('Distances');
  await reader.row('krowy');
  await reader.press('Costs…');
  await reader.click('Save');
  await reader.select('Compare', 'Sounds');
});

const withStimuli = async ({ call }) =>
  void (await call('stimuli.import', { files: [tempFile('sentences.tsv', STIMULI)], languages: ['pl', 'cs'] }));

async function takeExperiment(file) {
  const browser = await startBrowser();
  try {
    await browser.open(file, '?task=alone');
    await browser.introduce();
    for (const answer of ['kravi', 'kravi', 'kravi', 'kravi']) await browser.answer(answer);
    await expect.poll(browser.saved).toHaveLength(1);
    return browser.saved();
  } finally {
    await browser.close();
  }
}

follow('run-an-experiment', { from: 'empty', prepare: withStimuli }, async (reader) => {
  await reader.press('Comprehension', 'Experiment', 'Export the experiment…');
  await reader.picture();
  await reader.press('Use the published design', 'Reword or translate the page');
  const file = await reader.save('experiment.html', () => reader.press('Export…'));
  await reader.choose(...(await takeExperiment(file)));
  await reader.press('Import responses…', 'Respondents', 'Answers');
  await reader.select('Show', 'wrong');
  await reader.row();
  await reader.keys('R', 'U');
  await reader.press('By item', 'Summary', 'Stimuli', 'Import recordings…');
  await reader.choose(tempFile('krowy.wav', tone()));
  await reader.click('Choose files');
  await reader.press('Experiment', 'Export the experiment…');
  await reader.select('The stimuli are', 'Heard');
  await reader.save('listening.html', () => reader.press('Export…'));
});

async function train(reader) {
  await reader.click('Language models');
  await reader.click('Train a model');
  await reader.fill('Name', 'italian');
  await reader.select('Training text', 'UDHR: Italian');
  await reader.click('Train');
}

follow('train-a-language-model', {}, async (reader) => {
  await reader.press('Comprehension');
  await train(reader);
  await reader.press('Surprisal');
  await reader.select('Text', 'Correct');
  await reader.picture();
  await reader.see('Over all sentences');
});

follow('explain-scores', {}, async (reader) => {
  await reader.press('Comprehension');
  await train(reader);
  await reader.press('Statistics');
  await reader.picture();
  await reader.press('Add surprisal from a model…');
  await reader.click('Score');
  await reader.select('One row for each', 'Answer');
  await reader.select('Outcome', 'right');
  await reader.see('Random intercepts for');
  await reader.press('Keep this model…');
  await reader.type('Main\n');
  await reader.see(/^Saved: .*Main/);
});
