export const WarpTuning = Object.freeze({
  footingRaySpacingCm: 132, // constant: ground_probe.spacing_cm 132
  footingPollSeconds: 0.05, // constant: ground_probe.interval_ms 50
  escalateDistanceCm: 12000, // constant: masks.promote_distance_m 120
  readySignalMaxAttempts: 6, // constant: load_done.max_attempts 6
  cameraBlendIntervalMs: 50,
});
export enum Holder { Warp = 'warp', FallGuard = 'fall', Cutscene = 'cutscene' }
