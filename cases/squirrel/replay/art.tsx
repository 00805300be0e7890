import type { VNode } from "preact";

/** Every picture fills a square of this side, with its top left corner at the origin. */
export const SIDE = 40;

export function Squirrel(): VNode {
  return (
    <g stroke="#5a2a0c" stroke-width="0.9" stroke-linejoin="round">
      <path d="M19 35C8 36 5 28 8 21c2-4 1-7-4-6C2 9 7 4 13 5c8 1 9 9 6 15z" fill="#dd8236" />
      <path
        d="M8 10c6-3 9 4 6 10-2 4-3 8 0 11"
        fill="none"
        stroke="#f6c08a"
        stroke-width="1.6"
        stroke-linecap="round"
      />
      <path d="M25 11l.5-6.5 4 5z" fill="#b85a1b" />
      <path
        d="M19 36c-6-4-4-14 4-18-1-6 3-9 7-8.5 3 .5 5 3 7 6-1 3-4 4-7 4 2 5 1 10-2 13.5 3 0 5 1 5 3z"
        fill="#b85a1b"
      />
      <path d="M28.5 21c2 4 1 8-1.5 11-.5-3-2-4-2-6s1-4 3.5-5z" fill="#fbe6c8" stroke="none" />
      <path d="M25 22.5l7 1.5M20 27c4-1 7 2 6 6" fill="none" stroke-linecap="round" />
      <circle cx="33.5" cy="24" r="2.3" fill="#e9b85c" />
      <circle cx="30.8" cy="13.8" r="1.2" fill="#1d1208" stroke="none" />
      <circle cx="36.6" cy="15.5" r="0.9" fill="#1d1208" stroke="none" />
    </g>
  );
}

export function Terrier(): VNode {
  return (
    <g stroke="#2c2620" stroke-width="0.9" stroke-linejoin="round">
      <path d="M7 20C4 17 3 13 4.5 9c2 3 3 6 6 9z" fill="#3f3a37" />
      <path d="M6 21c0-2 2-3.5 5-3.5h10l3-7 7 5-2 9-1 9 2 2h-7l-.5-7.5H14l-3 3v2.5l1.5 2H6z" fill="#fdfaf3" />
      <path d="M9.5 17.6H20c1 4-1 7-5 7s-6-3-5.5-7z" fill="#3f3a37" stroke="none" />
      <path d="M22.5 14.5l7.5 4-.7 2.6-8-4z" fill="#c9372c" stroke="none" />
      <path d="M23 11c0-4 3-5.5 6-5 2 .4 3 2 3.5 3.5l5.5 1.5v4l-1.5 4-2-1.5-1.5 1-2-1.5c-5 0-8-2-8-6z" fill="#d9a05b" />
      <path d="M27 6.5L22.5 4 21 11.5l4 .5z" fill="#7a4a1e" />
      <circle cx="30" cy="10.2" r="1.1" fill="#1d1208" stroke="none" />
      <circle cx="37.4" cy="11.8" r="1.6" fill="#1d1208" stroke="none" />
    </g>
  );
}

export function Tree(): VNode {
  return (
    <g stroke="#1c4a24" stroke-width="0.9" stroke-linejoin="round">
      <path d="M17.5 24h5l1.5 13h-8z" fill="#80552c" stroke="#4a2f15" />
      <path
        d="M11 27a7 7 0 0 1-3-13 7 7 0 0 1 6-7.5 7.5 7.5 0 0 1 12.5 0A7 7 0 0 1 32 14a7 7 0 0 1-3 13z"
        fill="#35853f"
      />
      <path
        d="M12 14a4 4 0 0 1 5-3.5M22 20a4 4 0 0 0 6-1"
        fill="none"
        stroke="#7cc474"
        stroke-width="1.4"
        stroke-linecap="round"
      />
    </g>
  );
}

export function Fence(): VNode {
  return (
    <g fill="#e6cb9a" stroke="#6e5228" stroke-width="0.9" stroke-linejoin="round">
      <path d="M0 15h40v4H0zM0 27h40v4H0z" fill="#c3a268" />
      <path d="M3 36V11l3.7-5 3.7 5v25zM16.3 36V11L20 6l3.7 5v25zM29.6 36V11l3.7-5L37 11v25z" />
    </g>
  );
}

export function Munch(): VNode {
  return (
    <g class="munch">
      <path
        d="M20-3l5 9 10-5-1 11 12 2-8 7 7 9-12 0 0 11-9-6-6 9-4-11-11 4 3-10-12-4 10-6-5-10 12 1z"
        fill="#ffd84a"
        stroke="#8a3b00"
        stroke-linejoin="round"
      />
      <text x="20" y="23.5" transform="rotate(-10 20 20)">
        MUNCH
      </text>
    </g>
  );
}

/** Both kinds of paw print point up. */
export function SquirrelPrints(): VNode {
  return (
    <path
      d="M15 26v-7m0 3l-3-3m3 3l3-3M25 21v-7m0 3l-3-3m3 3l3-3"
      fill="none"
      stroke="var(--squirrel-print)"
      stroke-width="1.4"
      stroke-linecap="round"
    />
  );
}

export function TerrierPrints(): VNode {
  return (
    <g fill="none" stroke="var(--terrier-print)" stroke-linecap="round">
      <path d="M14.5 27h1M24.5 18h1" stroke-width="5" />
      <path
        d="M10.8 23v.3M13.6 21v.3M16.4 21v.3M19.2 23v.3M20.8 14v.3M23.6 12v.3M26.4 12v.3M29.2 14v.3"
        stroke-width="2.3"
      />
    </g>
  );
}
