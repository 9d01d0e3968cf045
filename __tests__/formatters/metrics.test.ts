import { formatMetricChange } from '../../src/formatters/metrics.js';

test.each([
  [1200, '−1,200'],
  [0, '0'],
])('a removed value of %d is formatted as %s', (before, expected) => {
  expect(formatMetricChange(before, undefined)).toBe(expected);
});
