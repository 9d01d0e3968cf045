import { splitOnWhitespace } from '../word-list.js';

/** The standard library of Python 3.8 to 3.14. */
export const STANDARD_MODULES: ReadonlySet<string> = new Set(
  splitOnWhitespace(`
  abc aifc annotationlib antigravity argparse array ast asynchat asyncio asyncore atexit audioop base64 bdb binascii
  bisect builtins bz2 calendar cgi cgitb chunk cmath cmd code codecs codeop collections colorsys compileall
  compression concurrent configparser contextlib contextvars copy copyreg cProfile crypt csv ctypes curses dataclasses
  datetime dbm decimal difflib dis distutils doctest email encodings ensurepip enum errno faulthandler fcntl filecmp
  fileinput fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob graphlib grp gzip hashlib
  heapq hmac html http idlelib imaplib imghdr imp importlib inspect io ipaddress itertools json keyword lib2to3
  linecache locale logging lzma mailbox mailcap marshal math mimetypes mmap modulefinder msilib msvcrt multiprocessing
  netrc nis nntplib nt ntpath nturl2path numbers opcode operator optparse os ossaudiodev pathlib pdb pickle
  pickletools pipes pkgutil platform plistlib poplib posix posixpath pprint profile pstats pty pwd py_compile pyclbr
  pydoc pydoc_data pyexpat queue quopri random re readline reprlib resource rlcompleter runpy sched secrets select
  selectors shelve shlex shutil signal site smtpd smtplib sndhdr socket socketserver spwd sqlite3 sre_compile
  sre_constants sre_parse ssl stat statistics string stringprep struct subprocess sunau symtable sys sysconfig syslog
  tabnanny tarfile telnetlib tempfile termios test textwrap this threading time timeit tkinter token tokenize tomllib
  trace traceback tracemalloc tty turtle turtledemo types typing unicodedata unittest urllib uu uuid venv warnings
  wave weakref webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib zoneinfo`),
);

/** The distributions whose name does not contain their import name. */
export const DISTRIBUTION_BY_MODULE: ReadonlyMap<string, string> = new Map(
  Object.entries({
    PIL: 'pillow',
    cv2: 'opencv',
    bs4: 'beautifulsoup4',
    sklearn: 'scikit-learn',
    skimage: 'scikit-image',
    skbio: 'scikit-bio',
    sksurv: 'scikit-survival',
    fitz: 'pymupdf',
    Bio: 'biopython',
    pxr: 'usd-core',
    attr: 'attrs',
    Crypto: 'pycryptodome',
    win32com: 'pywin32',
    pkg_resources: 'setuptools',
    mpl_toolkits: 'matplotlib',
    googleapiclient: 'google-api-python-client',
    MySQLdb: 'mysqlclient',
  }),
);
