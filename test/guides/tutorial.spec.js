import { expect } from '../support/fixtures.js';
import { follow } from './reader.js';

follow('tutorial', { from: 'welcome' }, async (reader) => {
  const { page } = reader;
  await reader.picture();
  await reader.save('Romance sample.kinword', () => reader.press('Try the sample'));

  await reader.press('Concepts');
  await reader.keys(']');
  await reader.see('scrum');
  await reader.keys('Enter');
  await expect(page.getByRole('heading', { name: 'bark' })).toBeVisible();
  await reader.press('Proposals', 'Find cognates…');
  await reader.click('Find');
  await reader.keys('A');
  await reader.see(/^Saved: Accept/);
  await reader.press('Words');
  await reader.keys('Ctrl+f');
  await reader.type('sapte');
  await reader.see('șapte');

  await reader.press('Sounds', 'Comparison', 'Patterns', 'Tree', 'Proto-forms');
  await reader.keys('P');
  await reader.type('Latin\n');
  await reader.see('testa, tête');

  await reader.press('Divergence');
  await reader.select('First language', 'Spanish');
  await reader.select('Second language', 'Italian');
  await reader.row();
  await reader.keys('Enter', 'F');

  await reader.press('Intelligibility', 'Compute the scores');
  await reader.click(page.getByRole('button', { name: /listeners: 0\./ }));
  await reader.row();
  await reader.keys('R');
  await reader.press('Recompute');
  await reader.see(/^Up to date/);

  await reader.press('Comprehension', 'Experiment');
  await reader.row('somaro');
  await reader.keys('R');
  await reader.press('Statistics', 'Experiment', 'Export the experiment…');
  await reader.save('experiment.html', () => reader.click('Export'));

  await reader.press('Density');
  await reader.see('Densest sentences');
  await reader.press('Translation', 'New text', 'Reports');
  await reader.save('appendix.pdf', () => reader.press('Export'));
  await reader.menu('File → Close project');
  await reader.see('Try the sample');
});
