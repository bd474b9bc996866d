import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Aftermath',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('answers_json', models.TextField(default='{}')),
                ('submitted', models.BooleanField(default=False)),
                ('sent_back', models.TextField(blank=True)),
            ],
        ),
        migrations.CreateModel(
            name='Battle',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('answers_json', models.TextField(default='{}')),
                ('uid', models.CharField(max_length=32)),
                ('number', models.PositiveIntegerField()),
                ('chapter', models.PositiveIntegerField()),
                ('state', models.CharField(choices=[('setting_up', 'Setting Up'), ('playing', 'Playing'), ('ended', 'Ended'), ('void', 'Void')], max_length=12)),
                ('record_json', models.TextField()),
                ('revision', models.PositiveIntegerField(default=0)),
                ('key', models.CharField(blank=True, max_length=64)),
                ('waiver', models.TextField(blank=True)),
                ('opening_json', models.TextField(blank=True)),
                ('play_json', models.TextField(blank=True)),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name='Correction',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('state_before', models.CharField(choices=[('setting_up', 'Setting Up'), ('playing', 'Playing'), ('ended', 'Ended'), ('void', 'Void')], max_length=12)),
                ('before_json', models.TextField()),
                ('after_json', models.TextField()),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='CorrectionDraft',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('amendment_json', models.TextField(default='{}')),
            ],
        ),
        migrations.CreateModel(
            name='Pairing',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('chapter', models.PositiveIntegerField()),
                ('game', models.PositiveIntegerField()),
                ('after_battle', models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name='Report',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('text', models.TextField()),
                ('author_name', models.CharField(max_length=150)),
                ('written', models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Side',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('team', models.PositiveSmallIntegerField()),
                ('result', models.CharField(blank=True, max_length=4)),
            ],
        ),
        migrations.CreateModel(
            name='Tap',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=64)),
                ('tap_json', models.TextField()),
                ('text', models.TextField()),
                ('undone', models.BooleanField(default=False)),
            ],
        ),
    ]
