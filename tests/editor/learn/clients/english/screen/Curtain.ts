export class Curtain {
  private readonly holders = new Set<Holder>();
  async draw(holder: Holder): Promise<void> { // owners: warp=teleport fall=reborn
    if (this.splash.isVisible) {
      Log.Info(ELogModule.Screen, ELogAuthor.ABC, 'Curtain not drawn: the splash is showing', ['who', holder]); // is: black_skipped
      return;
    }
    this.holders.add(holder);
    Log.Info(ELogModule.Screen, ELogAuthor.ABC, 'Curtain down', ['who', holder], ['holders', this.holders.size]); // is: black_opened
    await this.widget.show(Layer.CG);
  }
  lift(holder: Holder): void {
    if (!this.holders.has(holder)) {
      Log.Warn(ELogModule.Screen, ELogAuthor.ABC, 'Curtain lifted by a stranger', ['who', holder]);
      return;
    }
    this.holders.delete(holder);
    Log.Info(ELogModule.Screen, ELogAuthor.ABC, 'Curtain up', ['who', holder]); // is: black_closed
  }
}
