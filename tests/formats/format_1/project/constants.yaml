ground_probe: {interval_ms: 40}
load_done: {backoff_ms: [1000, 3000], max_attempts: 3, window_ms: 9000, hold: always}
masks: {fade_ms: 250}
