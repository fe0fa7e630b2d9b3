export class PortalRunner {
  constructor(private fade: FadeService, private loader: LoadScreenService, private ack: SceneAck) {}
  async onServerMove(move: ServerMove) {
    Log.Info(ELogModule.World, ELogAuthor.ABC, 'portal move accepted', ['moveVersion', move.version], ['why', move.reason]); // is: teleport_started
    this.player.freeze();
    if (move.wantsBlack) await this.fade.acquire('portal');
    else if (move.heavy) await this.loader.open();
    else if (move.distance > 100) await this.promote(move.distance);
    else this.softMask(true);
    this.player.setActorLocation(move.to);
    Log.Info(ELogModule.World, ELogAuthor.ABC, 'cells requested');
    await this.waitForGround();
    this.ack.start(move.version);
    this.softMask(false);
    this.fade.release('portal');
    await this.loader.close();
    this.player.unfreeze();
    Log.Info(ELogModule.World, ELogAuthor.ABC, 'portal move completed'); // is: teleport_finished
  }
  private async promote(distance: number) {
    Log.Info(ELogModule.World, ELogAuthor.ABC, `seamless move of ${distance} m gets the load screen`); // is: loading_promoted
    await this.loader.open();
  }
  private softMask(on: boolean) {
    this.maskWidget.visible = on;
    Log.Info(ELogModule.World, ELogAuthor.ABC, on ? 'soft mask enabled' : 'soft mask disabled'); // is: seamless_mask_opened seamless_mask_closed
  }
}
