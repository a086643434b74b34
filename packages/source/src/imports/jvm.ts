import { byNames, C_STRING_OR_COMMENT } from './by-names.ts';
import { captures, READS_FILES, REFLECTS, type Reader, type Signs, STARTS_PROGRAM } from './links.ts';
import { cached, nameOf, type Project, pathFrom, upFrom } from './project.ts';

const SIGNS: Signs = [
  [/\b(ProcessBuilder|getRuntime\(\)\s*\.exec|GradleRunner|org\.testcontainers|sys\.process)\b/, STARTS_PROGRAM],
  [/\b(org\.openqa\.selenium|com\.microsoft\.playwright|com\.codeborne\.selenide)\b/, 'drives a browser'],
  [/\b(File|FileReader|FileInputStream|Paths\.get|Path\.of|Path|Source\.fromFile)\(/, READS_FILES],
  [
    /\b(forName|loadClass|ServiceLoader|ClassGraph|Reflections|SelectPackages|getResources|sealedSubclasses|org\.(springframework|aspectj|hibernate|mapstruct|koin|osgi)|(javax|jakarta)\.(inject|enterprise|persistence|ws|ejb)|com\.google\.(inject|auto\.service)|com\.tngtech\.archunit|io\.(micronaut|quarkus|cucumber)|dagger\.\w+)\b/,
    REFLECTS,
    'unit',
  ],
];

const TOP_LEVEL =
  /^(?:@[\w.]+(?:\([^)\n]*\))? +)*(?:[a-z-]+(?:\[\w+\])? +)*(?:(?:class|interface|@interface|enum|record|object|trait|typealias|type|def) +`?(\w+)|(?:fun|val|var)\b[^=(\n]*?(?:\([^=\n]*\)\.)?`?(\w+)`? *(?:[(:=]|by\b|\r?$))/gm;

/** The projects that its script, or any that it may share, names. Where a script computes one, all of them. */
function gradleNeeds({ tree, filesIn }: Project, unit: string, all: readonly string[]): string[] {
  const isScript = (file: string): boolean => /\.gradle(\.kts)?$/.test(file);
  const shared = tree.files.filter((file) =>
    isScript(file)
      ? !/^build\.gradle/.test(nameOf(file))
      : /(^|\/)(buildSrc|build-logic)\/.*\.(kt|groovy|java)$/.test(file),
  );
  const own = upFrom(unit).flatMap((folder) => filesIn(folder).filter(isScript));
  const text = [...own, ...shared].map((file) => tree.read(file)).join('\n');
  const plain = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');
  const named = captures(/\bproject\s*\((?:\s*path\s*[:=])?\s*([^),]*)|\bprojects\.([\w.]+)/g, text).map(plain);
  const isMeant = (other: string, name: string): boolean => other !== '' && name.includes(plain(nameOf(other)));
  const isClear =
    !/includeBuild\((?!.build-logic)|srcDir/.test(text) &&
    named.every((name) => all.some((other) => isMeant(other, name)));
  return all.filter((other) => own.length === 0 || !isClear || named.some((name) => isMeant(other, name)));
}

export function jvm(project: Project): Reader {
  const { tree } = project;
  const pomIn = cached((unit) => tree.read(pathFrom(unit, 'pom.xml'))?.replace(/<!--.*?-->/gs, ''));
  const artifactsIn = (xml = ''): string[] => captures(/<artifactId>\s*([^<\s]+)/g, xml);
  const artifactOf = cached((unit) => artifactsIn(pomIn(unit)?.replace(/<parent>.*?<\/parent>/s, ''))[0] ?? '');
  const packageOf = cached((file) => /^\s*package +([\w.`]+)/m.exec(tree.read(file) ?? '')?.[1]?.replaceAll('`', ''));
  return byNames(project, {
    sources: /\.(java|kt|scala|groovy)$/,
    manifest: /(^|\/)(pom\.xml|build\.gradle(\.kts)?|build\.sbt)$/,
    needs(unit, all) {
      if (pomIn(unit) === undefined) return gradleNeeds(project, unit, all);
      const wanted = upFrom(unit).flatMap((folder) =>
        artifactsIn(pomIn(folder)?.replace(/<dependencyManagement>.*?<\/dependencyManagement>/gs, '')),
      );
      const isComputed = [...wanted, ...all.map((each) => artifactOf(each))].some((name) =>
        /\$\{(?!project\.artifactId\}$)/.test(name),
      );
      return all.filter((other) => isComputed || wanted.includes(artifactOf(other)));
    },
    stringOrComment: C_STRING_OR_COMMENT,
    declaredIn(file, code) {
      const stem = nameOf(file).replace(/\.\w+$/, '');
      return [stem, `${stem}Kt`, ...captures(TOP_LEVEL, code), ...captures(/@file:JvmName\("(\w+)"/g, code)];
    },
    // Scala's imports are relative, and the others must name the package or be in it.
    canSee: (code, other) => other.endsWith('.scala') || code.includes(packageOf(other) ?? ''),
    isAmbient: (file, code) =>
      /(^|\/)(package|module)-info\.java$/.test(file) ||
      /^(\w+ )*(operator fun|actual |given |extension ?[[(]|implicit |package object )|@AutoService\b/m.test(code),
    isResource: (file) => /(^|\/)resources\//.test(file),
    signs: SIGNS,
  });
}
