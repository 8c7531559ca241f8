// Downloads the program, shows how far that is, and starts it.
/* global Page, rebalance_lab_entry */
"use strict";

const words = navigator.language.startsWith("ko") ? {
    loading: "불러오는 중…",
    starting: "시작하는 중…",
    local: "이 페이지는 웹 서버에 올려야 동작합니다. 이 폴더를 정적 호스트에 올린 뒤 그 주소를 여세요.",
    old: "브라우저가 너무 오래되었습니다. 2023년 이후의 Chrome, Edge, Firefox 또는 Safari를 사용하세요.",
    failed: "Rebalance Lab을 불러오지 못했습니다. 네트워크 연결을 확인한 뒤 새로 고치세요.",
    crashed: "Rebalance Lab이 멈췄습니다. 페이지를 새로 고치세요. 학습 진도와 저장하지 않은 작업은 남아 있습니다.",
} : {
    loading: "Loading…",
    starting: "Starting…",
    local: "This page works only from a web server. Put this folder on any static host, and open its address.",
    old: "This browser is too old. Use a Chrome, Edge, Firefox or Safari from 2023 or later.",
    failed: "Rebalance Lab could not be loaded. Check your connection, and reload the page.",
    crashed: "Rebalance Lab has stopped. Reload the page. Your progress and your unsaved work are kept.",
};
const cover = document.querySelector("#cover");
const bar = document.querySelector("progress");

/** @param {string} text @param {boolean} busy */
function tell(text, busy) {
    document.querySelector("#status").textContent = text;
    cover.hidden = false;
    bar.hidden = !busy;
}

/** @returns {Promise<Map<string, Uint8Array>>} the files that pack_web.cmake has put into one */
async function download() {
    const list = document.querySelector("#parts");
    const parts = JSON.parse(list.textContent);
    const all = new Uint8Array(parts.reduce((sum, [, size]) => sum + size, 0));
    const response = await fetch(list.dataset.file);
    if (!response.ok)
        throw new Error(`${response.url}: ${response.status}`);
    const reader = response.body.pipeThrough(new DecompressionStream("gzip")).getReader();
    for (let filled = 0, piece; !(piece = await reader.read()).done;) {
        all.set(piece.value, filled);
        filled += piece.value.length;
        bar.value = filled / all.length;
    }
    let end = 0;
    return new Map(parts.map(([name, size]) => [name, all.subarray(end, end += size)]));
}

/** At a fractional scale, as on most laptops, Qt leaves seams. So it draws larger, and the browser shrinks that. */
function drawAtWholeScale() {
    const {get} = Object.getOwnPropertyDescriptor(window, "devicePixelRatio");
    Object.defineProperty(window, "devicePixelRatio", {get: () => Math.max(1, Math.ceil(get.call(window) - 0.05))});
}

async function start() {
    drawAtWholeScale();
    tell(words.loading, true);
    const files = await download();
    tell(words.starting, true);
    const wasmBinary = files.get("rebalance-lab.wasm");
    files.delete("rebalance-lab.wasm");
    const program = await rebalance_lab_entry({
        wasmBinary,
        noInitialRun: true,
        qtContainerElements: [document.querySelector("#screen")],
        qt: {localFonts: {familiesCollection: "NoFontFamilies"}},
    });
    program.page = new Page(program.FS, files);
    // Running out of memory, for one, leaves the program in no state to go on.
    addEventListener("error", event => {
        if (event.error instanceof WebAssembly.RuntimeError || event.error instanceof WebAssembly.Exception)
            tell(words.crashed, false);
    });
    if (program.callMain(Page.holdsLink() ? [location.href] : []) !== 0)
        throw new Error("the program did not start");
    cover.hidden = true;
}

if (location.protocol === "file:") {
    tell(words.local, false);
} else if (!window.DecompressionStream || !window.WebAssembly?.Exception) {
    tell(words.old, false);
} else {
    start().catch(error => {
        console.error(error);
        tell(words.failed, false);
    });
}
