export type TravelCover = 'none' | 'shroud' | 'blackout' | 'splash';

export interface TravelTicket {
  id: number;
  cover: TravelCover;
  destination: UE.Vector;
  epoch: number;
}

export const TravelTuning = {
  longHaulMeters: 100,
  footingPollMs: 50, // constant: ground_probe.interval_ms 50
  watchdogMs: 100_000,
  readyBackoffMs: [5_000, 5_000, 10_000, 20_000, 40_000],
} as const;
