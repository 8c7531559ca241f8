// Serves the web package as the plainest of hosts would, and opens it in Chromium.
import {execFileSync} from "node:child_process";
import {existsSync, readFileSync} from "node:fs";
import {createServer} from "node:http";
import {extname, join} from "node:path";
import {fileURLToPath} from "node:url";
import {chromium} from "playwright-core";

export const root = fileURLToPath(new URL("../../", import.meta.url));
const program = process.env.LAB_PROGRAM ?? join(root, "build/release/rebalance-lab");

/** Runs a command of the desktop program. */
export const desktop = (...words) => execFileSync(program, words, {encoding: "utf8", cwd: root}).trim();
export const folder = join(root, `build/packages/${desktop("--version").replace(" ", "-")}-web`);

/** The package lies under /class/lab/, and comes with no header but its type. */
export async function startSite() {
    if (!existsSync(folder))
        throw new Error(`There is no ${folder}. Make it with: ./dev package web KIT`);
    const types = {".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml"};
    const site = {holdBack: null};
    const server = createServer(async (request, response) => {
        const name = new URL(request.url, site.address).pathname.replace("/class/lab/", "") || "index.html";
        if (name.includes("/") || !existsSync(join(folder, name)))
            return response.writeHead(404).end();
        const bytes = readFileSync(join(folder, name));
        response.writeHead(200, {"Content-Type": types[extname(name)] ?? "application/octet-stream"});
        const half = bytes.length >> 1;
        response.write(bytes.subarray(0, half));
        if (name === "lab.bin")
            await site.holdBack;
        response.end(bytes.subarray(half));
    });
    await new Promise(done => server.listen(0, "127.0.0.1", done));
    site.address = `http://127.0.0.1:${server.address().port}/class/lab/`;
    site.browser = await chromium.launch({
        executablePath: execFileSync("sh", ["-c", "command -v chromium"], {encoding: "utf8"}).trim(),
        args: ["--disable-gpu", "--disable-quic"],
    });
    site.stop = async () => {
        await site.browser.close();
        server.close();
    };
    return site;
}

/** The window is one canvas, so a script sees only what leaves it: downloads, storage, the clipboard, the title. */
export class Tab {
    constructor(page) {
        this.page = page;
    }

    async ready() {
        await this.page.waitForSelector("#cover", {state: "hidden", timeout: 30_000});
        await this.settle();
    }

    async settle() {
        await this.page.waitForTimeout(400);
        await this.page.evaluate(() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done))));
    }

    async press(...keys) {
        for (const key of keys) {
            await this.page.keyboard.press(key);
            await this.settle();
        }
    }

    async click([x, y]) {
        await this.page.mouse.click(x, y, {delay: 20});
        await this.settle();
    }

    async paste(text) {
        await this.page.evaluate(each => navigator.clipboard.writeText(each), text);
        await this.press("Control+v");
    }

    clipboard() {
        return this.page.evaluate(() => navigator.clipboard.readText());
    }

    async download(act) {
        const [file] = await Promise.all([this.page.waitForEvent("download", {timeout: 20_000}), act()]);
        return {name: file.suggestedFilename(), bytes: readFileSync(await file.path())};
    }

    async choose(files, act) {
        const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), act()]);
        await chooser.setFiles(files);
        await this.settle();
    }

    titled(start) {
        return this.page.waitForFunction(each => document.title.startsWith(each), start);
    }

    progress() {
        return this.page.evaluate(() => JSON.parse(Object.entries(localStorage).find(([key]) => key.endsWith("/progress.json"))?.[1] ?? "{}"));
    }
}
