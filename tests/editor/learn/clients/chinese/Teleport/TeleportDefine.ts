export class TeleportDefineConstants {
  static readonly GroundReadyTraceHorizontalDist = 140; // constant: ground_probe.spacing_cm 140
  static readonly GroundReadyCheckIntervalMs = 50; // constant: ground_probe.interval_ms 50
  static readonly LoadDoneTotalWindowMs = 90 * TimeUtil.InverseMillisecond; // constant: load_done.window_ms 90000
  static readonly LoadDoneRetryBackoffMs = [5000, 5000, 10_000, 30000, 40000]; // constant: load_done.backoff_ms [5000, 5000, 10000, 30000, 40000]
  static readonly SeamlessPromoteDistanceMeters = 100; // constant: masks.promote_distance_m 100
  static readonly TeleportButtonCooldownMs = 800;
  static DisableUiLoadingForTransition(): boolean { return true; } // constant: masks.disable_ui_loading_for_transition true
}
export enum EBlackScreenTag { None, Plot, Teleport, FallingReborn, Settlement }
