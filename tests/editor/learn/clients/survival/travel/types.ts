import { Vec3 } from "engine/math";

export type TravelMode = "trail" | "sleep" | "ferry";

export interface Trip {
  id: number;
  mode: TravelMode;
  camp: string;
  to: Vec3;
  revision: number;
}

export const LONG_HAUL_M = 100;
export const CHECK_IN_WAITS_MS = [5000, 5000, 10000, 20000, 40000];
