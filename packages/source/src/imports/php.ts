import { readSettings, settingAt, stringsIn } from '../settings/settings.ts';
import { byNames } from './by-names.ts';
import { captures, LOADS_COMPUTED, READS_FILES, REFLECTS, type Reader, type Signs, STARTS_PROGRAM } from './links.ts';
import { folderOf, nameOf, type Project, pathFrom } from './project.ts';

const SIGNS: Signs = [
  [/(?<![>:\w$]|function )(exec|shell_exec|system|passthru|proc_open|popen)\(|Component\\Process\b/, STARTS_PROGRAM],
  [/\b(Dusk|Panther|WebDriver)\b/, 'drives a browser'],
  [
    /(^|[;={(]|return)\s*(require|include)(_once)?\b(?![ (]*((__DIR__|dirname\(__DIR__\)) *\. *)?('[^']+'|"[^"$]+")\)?\s*;)|(?<![>:\w$])eval\(/m,
    LOADS_COMPUTED,
  ],
  [
    /\b(file_get_contents|fopen|scandir|glob|opendir|readfile|parse_ini_file|\w*DirectoryIterator|Finder|assert\w*File\w*)\(|(?<![>:\w$])file\(/,
    READS_FILES,
  ],
  [
    /\bnew +[$(]|\$\w+::(?!class)|\b(class_exists|call_user_func\w*|ReflectionClass|unserialize|Illuminate|FrameworkBundle|DependencyInjection|ContainerInterface|Doctrine\\ORM)\b/,
    REFLECTS,
    'unit',
  ],
];

export function php(project: Project): Reader {
  const { tree } = project;
  const alwaysLoaded = tree.files
    .filter((file) => nameOf(file) === 'composer.json')
    .flatMap((file) =>
      ['autoload', 'autoload-dev']
        .flatMap((key) => stringsIn(settingAt(readSettings(tree, file), key, 'files')))
        .map((path) => pathFrom(folderOf(file), path)),
    );
  return byNames(project, {
    sources: /\.php$/,
    manifest: /^composer\.json$/,
    needs: () => [],
    // A doc comment is kept, as annotations and data providers name classes.
    stringOrComment: /\/\/.*|\/\*(?!\*)[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g,
    declaredIn: (_, code) =>
      captures(/\b(?:class|interface|trait|enum) +([A-Z]\w*)|^(?:function|const|class) +&?(\w+)/gm, code),
    isAmbient: (file) => alwaysLoaded.includes(file),
    loads: (file, code) =>
      captures(/\b(?:require|include)(?:_once)?\b[^;'"\n]*['"]([^'"]+)['"]/g, code)
        .flatMap((path) => [folderOf(file), folderOf(folderOf(file)), ''].map((folder) => pathFrom(folder, path)))
        .filter(tree.has),
    signs: SIGNS,
  });
}
