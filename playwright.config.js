export default {
  testDir: 'test',
  testMatch: '*.spec.js',
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
};
