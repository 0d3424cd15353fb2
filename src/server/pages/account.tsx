import { COUNTRIES } from "../accounts/countries.js";
import type { Profile, User } from "../accounts/users.js";
import { LONGEST_NAME, SHORTEST_PASSWORD } from "../http/fields.js";
import { FoldedForm, Form, Input, Select } from "./forms.js";
import { Layout } from "./layout.js";
import { Card } from "./parts.js";

function ProfileFields({ name, country }: Partial<Profile>) {
  const hint = "Results show it to everybody, and you sign in with it.";
  return (
    <>
      <Input name="name" label="Name" value={name} autocomplete="username" maxLength={LONGEST_NAME} hint={hint} />
      <Select name="country" label="Country" value={country} choices={COUNTRIES} blank="Choose…" />
    </>
  );
}

function NewPassword({ name = "password", label = "Password" }) {
  const hint = `At least ${SHORTEST_PASSWORD} characters.`;
  return (
    <Input
      name={name}
      label={label}
      type="password"
      autocomplete="new-password"
      minLength={SHORTEST_PASSWORD}
      hint={hint}
    />
  );
}

function CurrentPassword({ label = "Password" }) {
  return <Input name="password" label={label} type="password" autocomplete="current-password" />;
}

function onwards(path: string, next: string | undefined): string {
  return next === undefined ? path : `${path}?${new URLSearchParams({ next })}`;
}

export function SignUpPage({ next }: { next?: string }) {
  return (
    <Layout title="Sign up" narrow>
      <Card>
        <Form action="/sign-up" submit="Sign up" hidden={{ next }}>
          <ProfileFields />
          <NewPassword />
        </Form>
      </Card>
      <p>
        Have an account? <a href={onwards("/sign-in", next)}>Sign in</a>.
      </p>
    </Layout>
  );
}

export function SignInPage({ next }: { next?: string }) {
  return (
    <Layout title="Sign in" narrow>
      <Card>
        <Form action="/sign-in" submit="Sign in" hidden={{ next }}>
          <Input name="name" label="Name" autocomplete="username" />
          <CurrentPassword />
        </Form>
      </Card>
      <p>
        New here? <a href={onwards("/sign-up", next)}>Sign up</a>. If you have forgotten your password, ask an organiser
        for a link to set a new one.
      </p>
    </Layout>
  );
}

export function FirstOrganiserPage({ action }: { action: string }) {
  return (
    <Layout title="Welcome" narrow>
      <p>Make the first organiser's account. With it you set up contests and name other organisers.</p>
      <Card>
        <Form action={action} submit="Make my account">
          <ProfileFields />
          <NewPassword />
        </Form>
      </Card>
    </Layout>
  );
}

export function ResetPage({ action }: { action: string }) {
  return (
    <Layout title="Set a new password" narrow>
      <Card>
        <Form action={action} submit="Set password">
          <NewPassword />
        </Form>
      </Card>
    </Layout>
  );
}

export function AccountPage({ user }: { user: User }) {
  return (
    <Layout title="Your account" narrow aside={<Form action="/sign-out" submit="Sign out" look="quiet" />}>
      <Card>
        <Form action="/account/profile" submit="Save" shown={{ name: user.name, country: user.country }}>
          <ProfileFields {...user} />
        </Form>
      </Card>
      <Card>
        <FoldedForm summary="Change your password" action="/account/password" submit="Change password">
          <CurrentPassword label="Current password" />
          <NewPassword name="replacement" label="New password" />
        </FoldedForm>
        <FoldedForm summary="Delete your account" action="/account/delete" submit="Delete for good" look="danger">
          <p>
            Your name, country, password and protests are erased. Your scores stay in past results with no name, so that
            nobody else's rank moves. This cannot be undone.
          </p>
          <CurrentPassword />
        </FoldedForm>
      </Card>
    </Layout>
  );
}
