import { Log, ELogModule, ELogAuthor, net, player } from 'engine';
import { fadeBack, fadeToBlack } from '../screen/fade';
import { hideLoader, showLoader } from '../screen/loader';
import { coverHop, uncoverHop } from './hop';
import { land } from './landing';
import { sayReady } from './ready';
import type { Trip } from './trip';

let current: Trip | null = null;

export const isWarping = () => current !== null;

export async function askForWarp(stop: number) {
  Log.Info(ELogModule.Travel, ELogAuthor.DEV, `asking the server for a warp to stop ${stop}`); // is: teleport_requested
  const { ok } = await net.call('Warp', { stop });
  Log.Info(ELogModule.Travel, ELogAuthor.DEV, 'server got back to us about the warp', ['ok', ok]); // is: teleport_answered
}

export async function warp(trip: Trip) {
  if (current) {
    Log.Warn(ELogModule.Travel, ELogAuthor.DEV, 'already warping, one at a time please');
    return;
  }
  current = trip;
  Log.Info(ELogModule.Travel, ELogAuthor.DEV, `off we go, warp ${trip.id} by ${trip.how}`, ['meters', trip.meters]); // is: teleport_started
  player.freeze();
  try {
    if (trip.how === 'hop') {
      await coverHop(trip);
    } else {
      if (trip.how === 'ferry') await showLoader('ferry');
      await fadeToBlack('warp');
    }
    await land(trip.to);
    // don't make people stare at a cover while the server thinks
    sayReady(trip.version);
  } catch (err) {
    Log.Error(ELogModule.Travel, ELogAuthor.DEV, `warp blew up: ${err}`);
    return;
  } finally {
    uncoverHop();
    await fadeBack('warp');
    await hideLoader();
    player.thaw();
    Log.Debug(ELogModule.Travel, ELogAuthor.DEV, 'controls are yours again');
    current = null;
  }
  Log.Info(ELogModule.Travel, ELogAuthor.DEV, `made it, warp ${trip.id} all wrapped up`); // is: teleport_finished
}
