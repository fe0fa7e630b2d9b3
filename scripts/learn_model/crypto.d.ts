declare module "crypto" {
    function createHash(name: string): {update(text: string): {digest(form: "hex"): string}};
}
