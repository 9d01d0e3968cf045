import { splitOnWhitespace } from '../word-list.js';

/** Shell built-ins and common local utilities, which are not reported as external programs. */
export const STANDARD_PROGRAMS: ReadonlySet<string> = new Set(
  splitOnWhitespace(`
  : . [ [[ alias break builtin cd command continue declare disown echo eval exec exit export false getopts hash jobs kill
  let local mapfile popd printf pushd pwd read readarray readonly return set shift shopt source test times trap true type
  typeset ulimit umask unalias unset wait
  awk base64 basename bc cat chmod cksum clear cmp column comm cp cut date df diff dirname du egrep env expand expr fgrep
  file find fmt fold gawk getopt grep gunzip gzip head hexdump hostname iconv id join jq less ln locale ls lsof md5 md5sum
  mkdir mkfifo mktemp more mv nl nproc numfmt od paste patch pgrep printenv ps readlink realpath rev rg rm rmdir sed seq
  sha1sum sha256sum sha512sum shasum shuf sleep sort split stat strings stty sw_vers sync tac tail tar tee touch tput tr
  tree truncate tty uname uniq unzip uuidgen wc whereis which whoami xargs xxd xz yes yq zcat zip git
  `),
);
