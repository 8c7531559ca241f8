// What the program asks of the browser: storage, files and the clipboard. app/host/browser.h says what each does.
/* exported Page */
"use strict";

/** @typedef {{send(words: string[]): void, delete(): void}} Receiver */

class Page {
    static #prefix = "rebalance-lab:";
    /** One byte more than the program accepts, so that it can refuse a larger file. */
    static #mostBytes = 8 * 1024 * 1024 + 1;
    /** The same for the files of a folder. */
    static #mostFiles = 2001;

    unsaved = false;
    #fs;
    /** The text of the paste that the keys have just asked for. */
    #pasted = {text: "", time: -Infinity};

    /** @param {object} fs Emscripten's file system @param {Map<string, Uint8Array>} files */
    constructor(fs, files) {
        this.#fs = fs;
        for (const [name, bytes] of files)
            this.#write("/" + name, bytes);
        this.refresh("");
        addEventListener("beforeunload", event => {
            if (this.unsaved)
                event.preventDefault();
        });
    }

    static holdsLink() {
        return /(#|&|;|%26)(lesson|scenario|homework)(=|%3D)/i.test(location.hash);
    }

    /** A tab's recovery file is its own, and must not be offered by another tab. @param {string} path */
    static #storageFor(path) {
        return path.includes("/rebalance-lab/recovery/") ? sessionStorage : localStorage;
    }

    /** @param {Storage} storage @param {string} path of a file or a folder */
    static #keysUnder(storage, path) {
        return Object.keys(storage).filter(key => (key + "/").startsWith(Page.#prefix + path + "/"));
    }

    /** @param {string} path @param {Uint8Array} bytes */
    #write(path, bytes) {
        this.#fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.#fs.writeFile(path, bytes);
    }

    /** @param {string} path @returns {string[]} */
    #filesUnder(path) {
        if (!this.#fs.analyzePath(path).exists)
            return [];
        if (!this.#fs.isDir(this.#fs.stat(path).mode))
            return [path];
        return this.#fs.readdir(path).filter(name => !name.startsWith(".")).flatMap(name => this.#filesUnder(`${path}/${name}`));
    }

    /** @param {string} path */
    keep(path) {
        try {
            const storage = Page.#storageFor(path);
            // Of a teacher's folder, only the lessons and their pictures are needed again.
            const files = this.#filesUnder(path).filter(file => file === path || /\.(ya?ml|png)$/i.test(file));
            // Storage holds text, so each byte becomes one character.
            for (const file of files)
                storage.setItem(Page.#prefix + file, Array.from(this.#fs.readFile(file), byte => String.fromCharCode(byte)).join(""));
            for (const key of Page.#keysUnder(storage, path))
                if (!files.includes(key.slice(Page.#prefix.length)))
                    storage.removeItem(key);
            return true;
        } catch {
            return false;
        }
    }

    /** @param {string} path */
    refresh(path) {
        try {
            for (const storage of [localStorage, sessionStorage])
                for (const key of Page.#keysUnder(storage, path))
                    this.#write(key.slice(Page.#prefix.length), Uint8Array.from(storage.getItem(key), each => each.charCodeAt(0)));
        } catch {
            // Storage is turned off. keep() reports that.
        }
    }

    /** @param {string} path */
    download(path) {
        const link = document.createElement("a");
        link.href = URL.createObjectURL(new Blob([this.#fs.readFile(path)], {type: "application/octet-stream"}));
        link.download = path.split("/").pop();
        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    }

    /** Each file gets a folder of its own, as two may have one name. @param {File} file */
    async #take(file, folder = Page.#newFolder()) {
        const path = `${folder}/${file.name}`;
        this.#write(path, new Uint8Array(await file.slice(0, Page.#mostBytes).arrayBuffer()));
        return path;
    }

    /** Returns its path. @param {[string, File][]} files each under a path that begins with the folder's name */
    async #takeFolder(files) {
        const root = Page.#newFolder();
        for (const [path, file] of files.slice(0, Page.#mostFiles)) {
            // Of a photo or a film, the program needs only enough to say that it is none of its own.
            const most = /\.(ya?ml|png|json)$/i.test(path) ? Page.#mostBytes : 256 * 1024;
            this.#write(`${root}/${path}`, new Uint8Array(await file.slice(0, most).arrayBuffer()));
        }
        return `${root}/${files[0]?.[0].split("/")[0] ?? ""}`;
    }

    /** @param {FileSystemEntry} entry @param {[string, File][]} found */
    static async #filesIn(entry, found = []) {
        if (entry.isFile)
            found.push([entry.fullPath.slice(1), await new Promise((done, fail) => entry.file(done, fail))]);
        // Each call gives some more, and at last none.
        for (const reader = entry.isDirectory && entry.createReader(); reader && found.length < Page.#mostFiles;) {
            const some = await new Promise((done, fail) => reader.readEntries(done, fail));
            if (some.length === 0)
                break;
            for (const each of some)
                await Page.#filesIn(each, found);
        }
        return found;
    }

    /** @param {DataTransferItem} item a file or a folder */
    async #takeItem(item) {
        const entry = item.webkitGetAsEntry();
        return entry?.isDirectory ? this.#takeFolder(await Page.#filesIn(entry)) : this.#take(item.getAsFile());
    }

    static #newFolder() {
        return "/files/" + crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
    }

    /** @param {object} kind @param {Receiver} receiver @param {(files: File[]) => Promise<string[]>} take */
    #pick(kind, receiver, take) {
        const input = Object.assign(document.createElement("input"), {type: "file"}, kind);
        input.onchange = async () => {
            if (input.files.length > 0)
                receiver.send(await take([...input.files]));
            receiver.delete();
        };
        input.oncancel = () => receiver.delete();
        input.click();
    }

    /** @param {boolean} multiple @param {Receiver} receiver */
    pickFiles(multiple, receiver) {
        this.#pick({multiple}, receiver, files => Promise.all(files.map(file => this.#take(file))));
    }

    /** @param {Receiver} receiver */
    pickFolder(receiver) {
        this.#pick({webkitdirectory: true}, receiver, async files => [await this.#takeFolder(files.map(file => [file.webkitRelativePath, file]))]);
    }

    /** @param {Receiver} receiver */
    async readClipboard(receiver) {
        const byKeys = performance.now() - this.#pasted.time < 1000;
        try {
            receiver.send([byKeys ? this.#pasted.text : await navigator.clipboard.readText()]);
        } catch {
            receiver.send([]);
        }
        receiver.delete();
    }

    /** @param {Record<string, Uint8Array>} parts */
    writeClipboard(parts) {
        if (!navigator.clipboard || !window.ClipboardItem)
            return false;
        const blobs = Object.entries(parts).map(([type, bytes]) => [type, new Blob([bytes], {type})]);
        navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]).catch(console.error);
        return true;
    }

    /** @param {Receiver} receiver */
    onDrop(receiver) {
        /** @param {Event} event @param {DataTransfer} [content] */
        const take = async (event, content) => {
            event.preventDefault();
            event.stopImmediatePropagation();
            if (content)
                receiver.send([content.getData("text/plain"), ...await Promise.all([...content.items].filter(item => item.kind === "file").map(item => this.#takeItem(item)))]);
        };
        // These come before Qt's own listeners.
        addEventListener("dragover", event => take(event), true);
        addEventListener("drop", event => take(event, event.dataTransfer), true);
        addEventListener("paste", event => {
            if (event.clipboardData.files.length > 0 && !event.clipboardData.getData("text/plain"))
                take(event, event.clipboardData);
            else
                this.#pasted = {text: event.clipboardData.getData("text/plain"), time: performance.now()};
        }, true);
        addEventListener("hashchange", () => Page.holdsLink() && receiver.send([location.href]));
    }

    address() {
        return location.origin + location.pathname;
    }

    prefersDark() {
        return matchMedia("(prefers-color-scheme: dark)").matches;
    }

    /** @param {string} title @param {string} language */
    setTitle(title, language) {
        document.title = title;
        document.documentElement.lang = language;
    }

    /** @param {boolean} full */
    setFullScreen(full) {
        if (full)
            document.documentElement.requestFullscreen?.().catch(console.warn);
        else if (document.fullscreenElement)
            document.exitFullscreen();
    }
}
