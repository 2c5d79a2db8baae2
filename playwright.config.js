export default { testDir: 'test/e2e', workers: 1, timeout: 90_000, reporter: 'list' };
