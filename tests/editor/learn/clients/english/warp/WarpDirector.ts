import { Holder } from './tuning';
export class WarpDirector {
  constructor(private readonly curtain: Curtain, private readonly splash: Splash, private readonly gate: PartyGate) {}
  ask(stoneId: number): void {
    Log.Info(ELogModule.Warp, ELogAuthor.ABC, 'Warp request sent', ['teleportId', stoneId]); // is: teleport_requested
    Net.Call(Msg.Warp, { stoneId }, (reply) => {
      Log.Info(ELogModule.Warp, ELogAuthor.ABC, 'Warp reply', ['teleportId', stoneId], ['code', reply.code]); // is: teleport_answered
    });
  }
  async run(order: WarpOrder): Promise<void> {
    Log.Info(ELogModule.Warp, ELogAuthor.ABC, 'Warp underway', ['cause', order.cause], ['ver', order.version]); // is: teleport_started
    if (order.dark) {
      await this.curtain.draw(Holder.Warp);
    } else if (order.metres > 120) {
      Log.Info(ELogModule.Warp, ELogAuthor.ABC, `Too far for a seamless warp (${order.metres} m), escalating to the splash`); // is: loading_promoted
      this.splash.present();
    } else {
      this.raiseVeil();
    }
    Log.Info(ELogModule.Warp, ELogAuthor.ABC, 'Warp sound started');
    this.pawn.SetActorLocation(order.target);
    while (!this.hasFooting()) { await sleep(50); }
    Log.Info(ELogModule.Warp, ELogAuthor.ABC, 'Footing confirmed'); // is: ground_confirmed
    this.gate.report(order.version);
    this.curtain.lift(Holder.Warp);
    this.splash.dismiss();
    Log.Info(ELogModule.Warp, ELogAuthor.ABC, 'Warp stamina refund finished');
    Stamina.refund();
    Log.Info(ELogModule.Warp, ELogAuthor.ABC, `Warp ${order.version} complete in ${elapsed()} ms`); // is: teleport_finished
  }
  abort(): void {
    Log.Warn(ELogModule.Warp, ELogAuthor.ABC, 'Warp could not finish');
  }
  private raiseVeil(): void {
    Log.Info(ELogModule.Warp, ELogAuthor.ABC, 'Veil raised'); // is: seamless_mask_opened
  }
  private dropVeil(): void {
    Log.Info(ELogModule.Warp, ELogAuthor.ABC, 'Veil lowered'); // is: seamless_mask_closed
  }
}
