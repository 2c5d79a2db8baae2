export default { testDir: 'test/e2e', workers: 1, timeout: 120_000, expect: { timeout: 20_000 }, reporter: 'list' };
